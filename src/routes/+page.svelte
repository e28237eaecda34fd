<h1>Mafia</h1>
