import { ask } from '../shell/host';
import { ScorePage } from './score-page';

void ask('readingOptions', null).then((readingOptions) => new ScorePage(readingOptions).rescore());
