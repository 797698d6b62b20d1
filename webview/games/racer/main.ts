import { startGame } from '../../shell/start';
import { racer } from './game';
import './racer.css';

startGame(() => racer);
