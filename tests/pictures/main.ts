await (process.argv.includes('--sheet') ? import('./sheets') : import('./readme'));
export {};
