// Made by scripts/vite/messages.ts.
declare module 'virtual:messages' {
  type Load = () => Promise<{ default: import('./keys').Catalogue }>;
  export const whole: Record<import('./languages').Language, Load>;
}

declare module 'virtual:messages/*' {
  const catalogue: import('./keys').Catalogue;
  export default catalogue;
}
