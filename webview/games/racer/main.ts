import { startGame } from '../../ui/start';
import { racer } from './game';
import './racer.css';

startGame(() => racer);
