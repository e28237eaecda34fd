// With these, and no base path, one build serves both the root and a sub-path.
export const prerender = true;
export const trailingSlash = 'always';
