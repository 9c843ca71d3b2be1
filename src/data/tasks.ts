import { SCAN_TASK } from './csv/scan-task';
import { WRITE_TASK } from './output/write-task';

export const DATA_TASKS = [SCAN_TASK, WRITE_TASK];
