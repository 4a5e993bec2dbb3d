# A sample, shown at /campion-church. Its films and pictures are the site's own, in public/.
# docs/owner/church-page.md explains every setting.

church: Campion Church
window: shield sapphire
shared folder:

sermon:
  file: /films/more-than-conquerors.mp4
  title: More Than Conquerors
  label: Sample sermon, 9/27/25
  poster: crown sapphire
  subtitles: /films/more-than-conquerors.vtt
  youtube title: 'More Than Conquerors: When You Keep Losing the Same Battle | Campion Church | 9/27/25'
  youtube description: |
    Have you made the same promise to God more than once? This message from Romans 8:37 is for anyone who is tired of trying harder. Victory begins as a gift, and it changes how we think, how we start the day and where we go when our strength runs out.

    In this message
    1. Victory is a gift (1 Corinthians 15:57)
    2. God renews the mind (Romans 12:2)
    3. Dress before the battle (Ephesians 6:11)
    4. A refuge holds you (Psalm 46:1)

    Join us on Saturday
    Sabbath School 9:30 AM
    Worship 10:45 AM

    Office hours
    Monday-Thursday 8:30-5:00
    Friday 8:00-12:00

    #CampionChurch #Sabbath #Romans8
  social caption: |
    Still fighting the battle you thought you had won? Sabbath’s message is for you. Watch “More Than Conquerors”, then send it to someone who had a long week.

    #CampionChurch #Romans8

shorts:
  - file: /films/victory-in-jesus.mp4
    title: Victory in Jesus
    label: 1 Corinthians 15:57
    poster: crown
    subtitles: /films/victory-in-jesus.vtt
    caption: |
      Victory is a gift before it is a fight. Jesus has already gone into the valley for you. What would change today if you believed that?

      #VictoryInJesus #CampionChurch

  - file: /films/rewired-for-victory.mp4
    title: Rewired for Victory
    label: Romans 12:2
    poster: tree
    subtitles: /films/rewired-for-victory.vtt
    caption: |
      Worry is a path worn across a lawn, and grass grows back. Each time you turn toward what is true, you start a new one.

      #RenewYourMind #CampionChurch

  - file: /films/armor-on.mp4
    title: Armor On
    label: Ephesians 6:11
    poster: shield
    subtitles: /films/armor-on.vtt
    caption: |
      No soldier looks for a helmet once the arrows are flying. Take two minutes to pray before you read a single message.

      #ArmorOfGod #CampionChurch

  - file: /films/strength-in-god.mp4
    title: Strength in God
    label: Psalm 46:1
    poster: rose
    subtitles: /films/strength-in-god.vtt
    caption: |
      You do not hold up a refuge. It holds you. If you are running on empty, come inside, and tell us how we can pray.

      #Psalm46 #CampionChurch

announcements:
  - file: /pictures/campion-service-invitation.jpg
    title: Service Invitation
    description: 'A stained-glass church. There’s a seat for you this Sabbath: Sabbath School 9:30 AM, Worship 10:45 AM.'
    caption: |
      There’s a seat for you this Saturday. Come for Bible study, stay for worship, and bring the children.

      Sabbath School 9:30 AM
      Worship 10:45 AM

  - file: /pictures/campion-astonishing-discoveries.jpg
    title: Astonishing Discoveries Event
    description: 'A stained-glass Bible. Astonishing Discoveries: open the Bible with us and bring your questions.'
    caption: |
      Can the Bible be trusted? Does it have anything to say about tomorrow? Bring your hardest questions to Astonishing Discoveries. You need no church background at all.

      Message us for dates and to save a seat.

reminders:
  - file: /films/eternal-values.mp4
    title: Eternal Values
    label: Matthew 6:21
    poster: book
    subtitles: /films/eternal-values.vtt
    caption: |
      Halfway through the week, look at your calendar. How much of it will matter in a hundred years? Make room today for one thing that will.

      #EternalValues #CampionChurch

  - file: /films/time-with-god.mp4
    title: Time with God
    label: Psalm 46:10
    poster: dove
    subtitles: /films/time-with-god.vtt
    caption: |
      Ten minutes, one psalm, and your phone in another room. He is glad to see you, however long it has been. Sabbath is almost here.

      #BeStill #CampionChurch
