// The guards and actions of the session's chart.
import {
  and,
  assign,
  emit,
  enqueueActions,
  forwardTo,
  fromCallback,
  sendTo,
  setup,
  stateIn,
  type AnyActorRef
} from 'xstate';
import { withPhoneOwners } from '../../flow/phones/owners';
import { advanceToScreen } from '../../flow/skipping';
import { wayOf } from '../../flow/ways';
import { recordOf, stepIn, type LiveGame } from '../../record/liveGame';
import { saverMachine, type Saver, type SaverReport } from '../saver';
import type { Device } from '../shared/device';
import { Hidden } from '../shared/hidden';
import { FIRST_TICKET, tableMachine, type TableSnapshot } from '../table';
import { nextSaveRequest } from '../table/saving';
import { findGame, type Found, type Obstacle, type Request } from './opening';

export interface SessionContext {
  readonly device: Device;
  /** The game that was last asked for, and why it could not be opened. */
  readonly request: Request | null;
  readonly obstacle: Obstacle | null;
  /** The last game that was opened, as it was then. The table's actor has its current state. */
  readonly opened: {
    readonly id: string;
    readonly game: Hidden<LiveGame>;
    readonly saver: Saver;
  } | null;
  /** Each game has one saver. A saver that can't write keeps trying after its game has been closed. */
  readonly savers: readonly { readonly game: string; readonly saver: Saver }[];
  /** How many savers there have been, which gives each a name of its own. */
  readonly saversMade: number;
  /** The number of the save that puts the game away. */
  readonly lastTicket: number;
}

export type SessionEvent =
  | SaverReport
  | ({ readonly type: 'open' } & Request)
  | { readonly type: 'leave'; readonly abandon?: boolean }
  /** Stops trying to save a game, or every game, that is about to be erased or replaced. */
  | { readonly type: 'giveUp'; readonly id?: string }
  | { readonly type: 'lockLost' | 'markedElsewhere' };

export function openedIn({ opened }: SessionContext): NonNullable<SessionContext['opened']> {
  if (!opened) throw new Error('No game has been opened');
  return opened;
}

/** Inside an action or a guard, `self` still has the snapshot from before the event. */
const tableOf = (self: AnyActorRef): TableSnapshot =>
  self.getSnapshot().children.table.getSnapshot();

const isFromOurSaver = (context: SessionContext, event: SessionEvent): boolean =>
  'saver' in event && event.saver === context.opened?.saver.id;

export const chart = setup({
  types: {
    context: {} as SessionContext,
    input: {} as Device,
    events: {} as SessionEvent,
    emitted: {} as { type: 'failure'; error: unknown },
    /** `opening`: a game is being opened or put away. */
    tags: {} as 'seated' | 'opening',
    children: {} as { table: 'table' }
  },
  actors: {
    'find the game': findGame,
    table: tableMachine,
    saver: saverMachine,
    lock: fromCallback<SessionEvent, { device: Device; id: string }>(
      ({ input: { device, id }, sendBack }) =>
        device.windows.seize(id, {
          lost: () => sendBack({ type: 'lockLost' }),
          marked: () => sendBack({ type: 'markedElsewhere' })
        })
    )
  },
  guards: {
    'that game is on the table already': ({ context, event }) =>
      event.type === 'open' && event.how !== 'salvage' && event.id === context.opened?.id,
    "the game can't be opened": (_, found: Found) => 'obstacle' in found,
    "the report is about the table's game": ({ context, event }) => isFromOurSaver(context, event),
    'the game was not yet claimed': and([
      "the report is about the table's game",
      stateIn('#claiming')
    ]),
    'the last save is confirmed': ({ context, event }) =>
      event.type === 'saved' && isFromOurSaver(context, event) && event.ticket >= context.lastTicket
  },
  actions: {
    'remember which game is asked for': assign(({ event }) =>
      event.type === 'open' ? { request: event, obstacle: null } : {}
    ),
    "remember why the game can't be opened": assign((_, found: Found) =>
      'obstacle' in found ? { obstacle: found.obstacle } : {}
    ),
    'remember that another window has the game': assign({ obstacle: { kind: 'elsewhere' } }),

    /** The saver's first write claims the game for this window. */
    'start a saver for the game': enqueueActions(({ context, enqueue }, found: Found) => {
      if ('obstacle' in found) return;
      const { device, savers, saversMade } = context;
      const live = advanceToScreen(withPhoneOwners(found.live.value, device.phones.recall()?.keys));
      const { id } = live.record;
      const earlier = savers.find(({ game }) => game === id);
      const input = {
        device,
        revision: found.revision,
        first: { ticket: FIRST_TICKET, record: new Hidden(recordOf(live, device.timestamp())) },
        isOnlyInMemory: !!earlier?.saver.getSnapshot().hasTag('behind')
      };
      if (earlier) enqueue.stopChild(earlier.saver);
      enqueue.assign(({ spawn }) => {
        const saver = spawn('saver', { id: `saver ${saversMade}`, input });
        return {
          opened: { id, game: new Hidden(live), saver },
          savers: [...savers.filter((each) => each !== earlier), { game: id, saver }],
          saversMade: saversMade + 1
        };
      });
    }),
    // Until the copy is on disk, the damaged save is still the one to come back to.
    'stop offering a damaged original': ({ context }) => {
      const { request, device } = context;
      const { id, saver } = openedIn(context);
      const isOnDisk = !saver.getSnapshot().hasTag('behind');
      if (request?.how === 'salvage' && request.id !== id && isOnDisk)
        void device.store.retire(request.id).catch(() => {});
    },
    'pass the event to the table': forwardTo('table'),
    'resume the game if a tap asked for it': enqueueActions(({ enqueue, event }) => {
      if (event.type === 'open' && event.tapped) enqueue.sendTo('table', { type: 'resume' });
    }),
    'save the game for the last time': enqueueActions(({ context, enqueue, event, self }) => {
      const { ticket, record } = nextSaveRequest(tableOf(self).context);
      const status = event.type === 'leave' && event.abandon ? 'abandoned' : record.value.status;
      enqueue.sendTo(openedIn(context).saver, {
        type: 'save',
        ticket,
        record: new Hidden({ ...record.value, status })
      });
      enqueue.assign({ lastTicket: ticket });
    }),
    'let the saver finish': sendTo(({ context }) => openedIn(context).saver, { type: 'close' }),
    'forget the saver': enqueueActions(({ context, enqueue, event }) => {
      if (event.type !== 'superseded' && event.type !== 'saverDone') return;
      if (event.type === 'saverDone') enqueue.stopChild(event.saver);
      enqueue.assign({ savers: context.savers.filter(({ saver }) => saver.id !== event.saver) });
    }),
    'stop saving that game': enqueueActions(({ context, enqueue, event }) => {
      const isMeant = ({ game }: { game: string }): boolean =>
        event.type === 'giveUp' && (event.id ?? game) === game;
      for (const { game, saver } of context.savers.filter(isMeant)) {
        enqueue.stopChild(saver);
        enqueue(() => context.device.store.release(game));
      }
      enqueue.assign({ savers: context.savers.filter((each) => !isMeant(each)) });
    }),
    'wake any sleepers': enqueueActions(({ context, enqueue, self }) => {
      const table = tableOf(self);
      const live = table.context.shown.value;
      if (table.hasTag('playing') && wayOf(live).isAsleep(stepIn(live)))
        enqueue(() => context.device.voice.chime());
    }),
    'report the fault': emit((_, error: unknown) => ({ type: 'failure' as const, error }))
  }
});
