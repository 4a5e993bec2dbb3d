import { createRoot } from 'react-dom/client';
import '#theme/index.css';
import { Desk } from './desk.tsx';
import { resumeNotes } from './flows/lead.ts';
import { storeKey } from './requests.ts';

storeKey();
resumeNotes();
createRoot(document.body.appendChild(document.createElement('div'))).render(<Desk />);
