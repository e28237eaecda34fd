/** Whether a database can't be upgraded, because another window will not let go of its old version. */
export const blocked = $state({ byOlderWindow: false });
