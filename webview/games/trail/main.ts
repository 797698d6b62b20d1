import { startGame } from '../../shell/start';
import { trail } from './game';
import './trail.css';

startGame(() => trail);
