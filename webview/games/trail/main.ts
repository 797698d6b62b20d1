import { startGame } from '../../shell/start';
import { trail } from './trail';
import './trail.css';

startGame(() => trail);
