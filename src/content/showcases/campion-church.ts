import { art } from '../art.ts';
import { sampleFilm } from '../videos/entry.ts';
import type { Showcase } from './showcase.ts';

export const campionServices = ['Sabbath School 9:30 AM', 'Worship 10:45 AM'];
const services = campionServices.join('\n');
const date = '9/27/25';
const title = 'More Than Conquerors';

const transcript = `${title}
Sample sermon, ${date}. Scripture is from the King James Version.

Happy Sabbath, church. I want to begin with a question, and you do not have to raise your hand. How many of you have made the same promise to God more than once? You said you would not lose your temper like that again. You said you would put the phone down, or pour the bottle out, or stop rehearsing that old argument in the shower. You meant it. And by Tuesday you were standing in the same place, wondering whether anything in you had changed at all.

If that is you, you are in the right room. Open your Bible to Romans 8:37: “Nay, in all these things we are more than conquerors through him that loved us.” Notice where Paul puts us. He does not say after all these things, or far away from all these things. He says in them. In the trouble, in the temptation, in the long week. This morning I want to show you how that can be true, in four steps.

First, the victory is a gift before it is a fight. Paul tells the Corinthians, “But thanks be to God, which giveth us the victory through our Lord Jesus Christ” (1 Corinthians 15:57). Look at the verb. God gives it. Most of us live as though the verse said that God rewards those who finally manage to win. So we try harder, and we fail, and then we hide from the only One who can help.

Think of Israel on the hillside the day David met Goliath. Not one of those soldiers had the courage to walk into the valley. One shepherd went for all of them, and when the giant fell, the whole army shouted and ran forward. They still had running to do. But they ran into a victory that someone else had won. That is where you stand this morning. Jesus has gone into the valley for you, and the tomb is empty.

Second, God changes the way we think. Romans 12:2 says, “And be not conformed to this world: but be ye transformed by the renewing of your mind.” Have you ever seen a path worn across a lawn? Nobody planned it. Someone took a shortcut, then took it again, and now every foot goes that way without being asked. Our thoughts are like that. Worry is a path. Resentment is a path. You have walked it so often that it feels like the only way across.

Here is the good news: grass grows back. Each time you stop and turn toward what is true, you take one step on a new path. It will feel awkward at first. Take it anyway. When the old thought says that you will always be this way, answer it out loud: “There is therefore now no condemnation to them which are in Christ Jesus” (Romans 8:1). And if you need a counselor or a doctor to walk beside you while the grass grows, go and find one. God often sends his help with a face.

Third, get dressed before the battle. “Put on the whole armour of God, that ye may be able to stand against the wiles of the devil” (Ephesians 6:11). No soldier goes looking for his helmet once the arrows are in the air. Yet we walk into the day with nothing on but good intentions, and we are surprised to be wounded by lunchtime.

So tomorrow, before you read a single message, pray through the pieces. Lord, give me truth, so that I will not pretend. Give me your righteousness, because mine has holes in it. Put peace on my feet when I walk into that meeting. Hand me faith, guard my mind with salvation, and put your word where I can reach it. That takes two minutes. And remember that a Roman shield worked best beside another shield. Tell one trusted person in this church what you are facing. You were never meant to stand alone.

Fourth, when your strength runs out, his has not. “God is our refuge and strength, a very present help in trouble” (Psalm 46:1). Some of you are past being tempted. You are simply tired. You are caring for a parent, or waiting on a test result, or praying for a child who does not call. Hear me: a refuge is not something you hold up. It is something that holds you. All you do with a refuge is go inside.

That is why God gave us this day. Every Sabbath we put down our work while it is still unfinished, and we find that the world is still turning. We practice being people who are carried. The same psalm says it in eight words: “Be still, and know that I am God” (Psalm 46:10).

So here is what I am asking of you this week. Name one battle, just one. Thank Jesus that he has already gone ahead of you into it. Choose one verse to answer it, and write it where you will see it. Give him the first ten minutes of your morning. And if you fall on Tuesday, do not wait until next Sabbath to come home. Get up on Tuesday. The verse never said we conquer through our perfect record. It says, through him that loved us.

Let us pray. Father, we are tired of fighting alone. Thank you for a victory that we did not earn and could not win. Renew our minds, clothe us for the day, and be our refuge when we have nothing left. Set our hearts on what will last forever, and keep us until Jesus comes. In his name, amen.`;

export const campionChurch: Showcase = {
  church: 'Campion Church',
  art: art('shield', 'round', 'sapphire'),
  sermon: {
    video: {
      title,
      label: `Sample sermon, ${date}`,
      ...sampleFilm('more-than-conquerors'),
      poster: art('crown', 'wide', 'sapphire'),
    },
    youtubeTitle: `${title}: When You Keep Losing the Same Battle | Campion Church | ${date}`,
    youtubeDescription: `Have you made the same promise to God more than once? This message from Romans 8:37 is for anyone who is tired of trying harder. Victory begins as a gift, and it changes how we think, how we start the day and where we go when our strength runs out.

In this message
1. Victory is a gift (1 Corinthians 15:57)
2. God renews the mind (Romans 12:2)
3. Dress before the battle (Ephesians 6:11)
4. A refuge holds you (Psalm 46:1)

Join us on Saturday
${services}

Office hours
Monday-Thursday 8:30-5:00
Friday 8:00-12:00

#CampionChurch #Sabbath #Romans8`,
    socialCaption: `Still fighting the battle you thought you had won? Sabbath’s message is for you. Watch “${title}”, then send it to someone who had a long week.\n\n#CampionChurch #Romans8`,
    transcript,
  },
  shorts: [
    {
      title: 'Victory in Jesus',
      label: '1 Corinthians 15:57',
      ...sampleFilm('victory-in-jesus'),
      poster: art('crown', 'tall'),
      caption:
        'Victory is a gift before it is a fight. Jesus has already gone into the valley for you. What would change today if you believed that?\n\n#VictoryInJesus #CampionChurch',
    },
    {
      title: 'Rewired for Victory',
      label: 'Romans 12:2',
      ...sampleFilm('rewired-for-victory'),
      poster: art('tree', 'tall'),
      caption:
        'Worry is a path worn across a lawn, and grass grows back. Each time you turn toward what is true, you start a new one.\n\n#RenewYourMind #CampionChurch',
    },
    {
      title: 'Armor On',
      label: 'Ephesians 6:11',
      ...sampleFilm('armor-on'),
      poster: art('shield', 'tall'),
      caption:
        'No soldier looks for a helmet once the arrows are flying. Take two minutes to pray before you read a single message.\n\n#ArmorOfGod #CampionChurch',
    },
    {
      title: 'Strength in God',
      label: 'Psalm 46:1',
      ...sampleFilm('strength-in-god'),
      poster: art('rose', 'tall'),
      caption:
        'You do not hold up a refuge. It holds you. If you are running on empty, come inside, and tell us how we can pray.\n\n#Psalm46 #CampionChurch',
    },
  ],
  announcements: [
    {
      title: 'Service Invitation',
      image: '/pictures/campion-service-invitation.jpg',
      alt: `A stained-glass church. There’s a seat for you this Sabbath: ${campionServices.join(', ')}.`,
      caption: `There’s a seat for you this Saturday. Come for Bible study, stay for worship, and bring the children.\n\n${services}`,
    },
    {
      title: 'Astonishing Discoveries Event',
      image: '/pictures/campion-astonishing-discoveries.jpg',
      alt: 'A stained-glass Bible. Astonishing Discoveries: open the Bible with us and bring your questions.',
      caption:
        'Can the Bible be trusted? Does it have anything to say about tomorrow? Bring your hardest questions to Astonishing Discoveries. You need no church background at all.\n\nMessage us for dates and to save a seat.',
    },
  ],
  reminders: [
    {
      title: 'Eternal Values',
      label: 'Matthew 6:21',
      ...sampleFilm('eternal-values'),
      poster: art('book', 'tall'),
      caption:
        'Halfway through the week, look at your calendar. How much of it will matter in a hundred years? Make room today for one thing that will.\n\n#EternalValues #CampionChurch',
    },
    {
      title: 'Time with God',
      label: 'Psalm 46:10',
      ...sampleFilm('time-with-god'),
      poster: art('dove', 'tall'),
      caption:
        'Ten minutes, one psalm, and your phone in another room. He is glad to see you, however long it has been. Sabbath is almost here.\n\n#BeStill #CampionChurch',
    },
  ],
};
