import type { HTMLInputAttributes } from 'svelte/elements';
import { NAME_FIELD_LENGTH } from '../../record/names';

export const NAME_FIELD = {
  class: 'field',
  dir: 'auto',
  autocomplete: 'off',
  autocapitalize: 'words',
  spellcheck: false,
  maxlength: NAME_FIELD_LENGTH
} satisfies HTMLInputAttributes;
