// The guards and actions with which the states of screen.ts link players' phones, and show them the table's code.
import { and, stateIn } from 'xstate';
import { codeUseAt, isCodeDue } from '../../flow/phones/code';
import { stepKey } from '../../record/liveGame';
import {
  hasPhone,
  ownerAt,
  ownersWithAnotherCard,
  withPhoneOwners
} from '../../flow/phones/owners';
import { codeView } from '../../views/phones';
import type { Phones } from '../shared/device';
import { Hidden } from '../shared/hidden';
import { countScans } from './changes/phones';
import { appliesAtAnyStep, changeSilently, showsOnceSaved } from './changing';
import { stepShown, table, type Args, type TableContext } from './setup';

const whileRunning = (test: (context: TableContext) => boolean) =>
  and([stateIn('#playing'), ({ context }: Args) => test(context)]);

const isDealOrDay = (context: TableContext): boolean =>
  ['deal', 'day'].includes(stepShown(context).phase);

const holderOf = ({ game, holder }: TableContext): string => ownerAt(game.value, holder?.seat ?? 0);

const toUnlink = ({ game, shown }: TableContext): string[] =>
  game.value.phoneOwners ? ownersWithAnotherCard(shown.value, game.value) : [];

export const guards = {
  'phones could be used, and are not': whileRunning(
    (context) =>
      !context.shown.value.phoneOwners && isDealOrDay(context) && context.device.phones.canBeUsed()
  ),
  'phones are in use': whileRunning(
    (context) => !!context.shown.value.phoneOwners && isDealOrDay(context)
  ),
  // The screen lags behind the game while the scans are saved, and the code must not come back meanwhile.
  'a player with a phone has yet to look': whileRunning(
    (context) => isCodeDue(context.shown.value) && isCodeDue(context.game.value)
  ),
  'there is a code to show': whileRunning((context) => !!codeUseAt(context.shown.value)),
  'every player who has yet to look has a phone': ({ context }: Args): boolean => {
    const { use, withoutPhone } = codeView(context.shown.value);
    return (use === 'deal' || use === 'whisper') && withoutPhone.length === 0;
  },
  // A host's showing of a new card is neither counted nor announced, so it must not lead to a key.
  'the player may link a phone': ({ context: { shown, holder } }: Args): boolean =>
    !!shown.value.phoneOwners && !holder?.isNewCard,
  'the player has a linked phone': ({ context: { shown, holder } }: Args): boolean =>
    !!holder && !holder.isNewCard && hasPhone(shown.value, holder.seat),
  'a card has gone to another person': ({ context }: Args): boolean => toUnlink(context).length > 0
};

/** An action that changes the evening's keys on the device. The game learns only who has one. */
const changingKeys = (change: (phones: Phones | null, context: TableContext) => Phones | null) =>
  table.enqueueActions(({ context, enqueue }) => {
    const phones = change(context.device.phones.recall(), context);
    context.device.phones.keep(phones);
    enqueue.assign(changeSilently(context, (live) => withPhoneOwners(live, phones?.keys)));
  });

const without = (phones: Phones | null, owners: readonly string[]): Phones | null =>
  phones && {
    ...phones,
    keys: Object.fromEntries(
      Object.entries(phones.keys).filter(([owner]) => !owners.includes(owner))
    )
  };

export const actions = {
  'find out who has a phone': changingKeys((phones) => phones),
  'start using phones': changingKeys(
    (phones, { device }) => phones ?? { tableKey: device.phones.newKey(), keys: {} }
  ),
  'delete every key': changingKeys(() => null),
  "delete the player's key": changingKeys((phones, context) =>
    without(phones, [holderOf(context)])
  ),
  // Their phones could open a second card of this game, or go on under the wrong name in the next.
  'delete the keys of both people': changingKeys((phones, context) =>
    without(phones, toUnlink(context))
  ),
  "keep the player's new key": changingKeys(
    (phones, context) =>
      phones &&
      context.offeredKey && {
        ...phones,
        keys: { ...phones.keys, [holderOf(context)]: context.offeredKey.value }
      }
  ),
  'make a key for the player': table.assign(({ context }) => ({
    offeredKey: new Hidden(context.device.phones.newKey())
  })),
  'have the script follow the phones': appliesAtAnyStep((game) => game),
  // The look that led here has been counted as a second look already.
  'announce the new link': appliesAtAnyStep(
    (game) => game,
    (_before, _after, _event, { holder }) =>
      holder && { line: { say: 'say.phones.linksAgain', seats: [holder.seat] } }
  ),
  'count a look for each phone': showsOnceSaved(countScans),
  'go on as if Ready were tapped': table.raise(({ context }) => ({
    type: 'ready',
    at: stepKey(context.shown.value.position)
  }))
};
