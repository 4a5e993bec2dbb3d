import { createRoot } from 'react-dom/client';
import '#theme/index.css';
import { Desk } from './desk.tsx';
import { resumeNotes } from './flows/lead.ts';
import { takeKey } from './requests.ts';

takeKey();
resumeNotes();
createRoot(document.body.appendChild(document.createElement('div'))).render(<Desk />);
