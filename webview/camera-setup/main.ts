import { connect } from '../base/host';
import { SetupScreen } from './screen';

const link = connect();
document.body.append(new SetupScreen(link).element);
link.send({ type: 'ready' });
