import sharp from 'sharp';
import { phonePhoto, svg } from './pictures.ts';
import { media } from './showcases.ts';

export const colors = { dark: '#0b2a26', highlight: '#8fe3c0', accent: '#0f6b57' };
export const roles = ['Director', 'Editor', 'Designer', 'Writer', 'Producer'];

const each = (items: unknown[], entry: (item, index: number) => string) =>
  items.map(entry).join('');

const settings = `name: St. Mary's Media
email: team@stmarys.example
phone: +44 20 7946 0958
whatsapp: +44 7700 900123
time zone: london
social:
  - https://vimeo.com/stmarys
logo: our logo.png
colours:
${each(Object.entries(colors), ([role, hex]) => `  ${role}: ${hex}\n`)}
legal name: St. Mary's Media Ltd
address: 1 Test Lane
  London N1 1AA
price: $1,200
plan name: Weekly Studio
delivery days: 5
claims:
  churches served: 40+
  spots left: 1
  response hours: 48
team:
${each(roles, (role, index) => `  - name: Test ${role}\n    role: ${role}\n    description: What the ${role} does all week.\n    photo: ${index ? '' : 'Photo Name.JPG'}\n`)}
testimonials:
  - quote: "Our people share the clips before we have asked them to, and the office has its Mondays back."
    name: Test Pastor
    church: Test Chapel
    photo: Photo Name.JPG
  - quote: They cut for length and never for effect.
    name: Test Elder
  - quote: A visitor told me that she had watched three sermons before she came through the door. That had not happened before.
    name: Test Vicar
    church: Test Parish
questions:
  - question: Who owns the finished work?
    answer: You do, from the day that we deliver it.
  - question: Can we get a refund?
    answer:
add-ons:
  - title: A new website
    price: $3,500
    description: Designed, written and launched in six weeks.
  - title: Baptism film
    price: 450
positions:
  - title: Sound Editor
    type: part time
    countries: United Kingdom, Ireland
    description: Make a hall's recording sound like a studio's.
    requirements:
      - A reel
      - Good headphones
home videos:
  - Hope.mp4
  - file: https://www.youtube.com/shorts/AbCdEfGhIjK
    title: Joy
portfolio:
  - title: Reels
    videos:
      - file: https://www.instagram.com/reel/AbC/
        title: Peace
      - Hope.mp4
  - title: Films
    description: The whole message.
    videos:
      - file: Sunday.mp4
        description: Cut for YouTube.
old addresses:
  - from: /About-Us
    to: /team
`;

/** A full agency/ folder, with one file that nothing names. */
export async function secondAgency() {
  const disc = svg(900, 900, '<circle cx="450" cy="450" r="300" fill="#ff00ff"/>');
  const clause = 'The plan renews each month until you cancel it. '.repeat(6);
  return {
    'agency.yaml': settings,
    'terms.md': `# Terms of service\n\n${each(['Paying', 'Cancelling', 'Your content'], (title) => `## ${title}\n\n${clause}\n\n- One point\n- Another\n\n`)}`,
    'Our Logo.PNG': await sharp(disc).png().toBuffer(),
    'Photo Name.JPG': await phonePhoto(),
    'Hope.mp4': media.tallVideo,
    'Sunday.mp4': media.wideVideo,
    'Contract.pdf': media.pdf,
  };
}
