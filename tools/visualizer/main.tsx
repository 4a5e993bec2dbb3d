import { createRoot } from 'react-dom/client';
import '#theme/index.css';
import { Visualizer } from './visualizer.tsx';

const root = document.body.appendChild(document.createElement('div'));
createRoot(root).render(<Visualizer hasSite={document.body.dataset.site === 'true'} />);
