import { startGame } from '../../shell/start';
import { racer } from './racer';
import './racer.css';

startGame(() => racer);
