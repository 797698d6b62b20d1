import { config } from '@vscode/l10n';
import { readBoot } from '../base/host';

// Each part that a page loads later has its own copy of the library to set up.
config({ contents: readBoot().translations });
