/** How many seeds a test takes: few in `npm test`, and many in `npm run test:long`. */
export const seeds = (quick, long) => (import.meta.env.MODE === 'long' ? long : quick);
