import { resume } from '../../../src/lib/record/liveGame';
import { tableView } from '../../../src/lib/views/table';

export const tableOf = (record) => tableView(resume(record).live);
