import { messages } from '../messages/index.svelte';
import { codeWriter } from './code/write';

export type { PhoneSeat, PhoneTable } from './code/write';

export const { linkAddress, tableAddress, shortensOwnRoles } = codeWriter(() =>
  Object.keys(messages())
);
