import { startGame } from '../../ui/start';
import { trail } from './game';
import './trail.css';

startGame(() => trail);
