import { startGame } from '../../shell/start';
import { trail } from './trail';

startGame(() => trail);
