import { COUNT_TASK } from './csv/lines';
import { SCAN_TASK } from './csv/scan-task';
import { FINGERPRINT_TASK } from './fingerprint';
import { WRITE_TASK } from './output/write-task';

export const DATA_TASKS = [COUNT_TASK, SCAN_TASK, FINGERPRINT_TASK, WRITE_TASK];
