declare module 'virtual:chart' {
  const drawing: import('./drawing').Drawing;
  export default drawing;
}
