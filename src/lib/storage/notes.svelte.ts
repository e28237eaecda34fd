import { isObject } from '../record/moves';
import { StoredList } from './keyValue';

interface Note {
  readonly seat: number;
  readonly text: string;
}

export const notesKey = (game: string): string => `notes.${game}`;

const isNote = (value: unknown): value is Note =>
  isObject(value) && typeof value.seat === 'number' && typeof value.text === 'string';

const withNote = (notes: readonly Note[], note: Note): Note[] => [
  ...notes.filter(({ seat }) => seat !== note.seat),
  ...(note.text ? [note] : [])
];

/** A host's notes on one game's seats. They are kept beside its record, so no exported game or other window gets them. */
export class Notes {
  /** This is `null` until the notes have been read. */
  #all: readonly Note[] | null = $state.raw(null);
  /** Notes that are typed but not yet on disk. */
  #unsaved: readonly Note[] = [];
  #writing = false;
  trouble: 'unread' | 'unsaved' | null = $state(null);

  /** `keptAt` gives the number that a seat's note is stored under, which a player keeps when they change chairs. */
  constructor(
    private readonly game: () => string,
    private readonly keptAt: (seat: number) => number
  ) {}

  get #stored(): StoredList<Note> {
    return new StoredList(notesKey(this.game()), (value) =>
      Array.isArray(value) ? value.filter(isNote) : []
    );
  }

  get isRead(): boolean {
    return this.#all !== null;
  }

  on(seat: number): string {
    return this.#all?.find((note) => note.seat === this.keptAt(seat))?.text ?? '';
  }

  async load(): Promise<void> {
    if (this.isRead) return;
    try {
      const stored = await this.#stored.load();
      this.#all ??= stored;
      this.trouble = null;
    } catch {
      this.trouble = 'unread';
    }
  }

  write(at: number, text: string): void {
    const seat = this.keptAt(at);
    this.#all = withNote(this.#all ?? [], { seat, text });
    this.#unsaved = [...this.#unsaved.filter((note) => note.seat !== seat), { seat, text }];
    void this.save();
  }

  /** Writes one batch at a time, so that fast typing never delays saving the game. */
  async save(): Promise<void> {
    if (this.#writing) return;
    this.#writing = true;
    const stored = this.#stored;
    try {
      while (this.#unsaved.length > 0) {
        const batch = this.#unsaved;
        await stored.change((notes) => batch.reduce(withNote, [...notes]));
        this.#unsaved = this.#unsaved.filter((note) => !batch.includes(note));
      }
      this.trouble = null;
    } catch {
      this.trouble = 'unsaved';
    }
    this.#writing = false;
  }
}
