# A sample, shown at /scbcny. Its films and pictures are the site's own, in public/.
# docs/owner/church-page.md explains every setting.

church: SCBCNY
window: vine sapphire
shared folder:

sermon:
  file: /films/abide-in-me.mp4
  title: Abide in Me
  label: Sample sermon, John 15
  poster: vine amethyst
  subtitles: /films/abide-in-me.vtt
  youtube title: 'Abide in Me: Good News for Busy, Tired People | John 15 | SCBCNY'
  youtube description: |
    On his last night with his friends, Jesus did not hand them a schedule. He talked about a vine. This message from John 15 is for anyone who is doing all the right things and still feels dry.

    In this message
    1. A branch that stays is fed (John 15:5)
    2. A branch that stays is pruned (John 15:2)
    3. A branch that stays bears fruit (Galatians 6:9)

    Try it this week
    Choose one chair and one time of day, and meet Jesus there.

    Worship with us on Sunday. Everyone is welcome.

    #SCBCNY #John15
  social caption: |
    No branch ever strained to make a grape. If you are busy and dry, take a breath and watch “Abide in Me”.

    #SCBCNY #John15

shorts:
  - file: /films/the-true-vine.mp4
    title: Stay Joined
    label: John 15:5
    poster: vine
    subtitles: /films/the-true-vine.vtt
    caption: |
      A branch has one job: stay joined to the vine. The life comes from him. Where will you meet him today?

      #Abide #SCBCNY

  - file: /films/living-water.mp4
    title: Come and Drink
    label: John 7:37
    poster: water
    subtitles: /films/living-water.vtt
    caption: |
      Feeling dry? Jesus is not scolding you. He is inviting you, and the only qualification is thirst.

      #LivingWater #SCBCNY

  - file: /films/in-due-season.mp4
    title: Fruit Takes Time
    label: Galatians 6:9
    poster: wheat
    subtitles: /films/in-due-season.vtt
    caption: |
      Roots do their best work where no one can see. Share this with someone who has been faithful for years.

      #InDueSeason #SCBCNY

announcements:
  - file: /pictures/scbcny-sunday-worship.jpg
    title: Sunday Worship
    description: A stained-glass dove. Worship with us this Sunday. Bring the family, bring a friend.
    caption: |
      It has been a loud week. Come and sing, pray and hear some good news with us this Sunday.

      Message us for directions, and we will save you a seat.

  - file: /pictures/scbcny-community-meal.jpg
    title: Community Meal
    description: 'A stained-glass sheaf of wheat. Pull up a chair: a community meal for all our neighbors.'
    caption: |
      We are setting a long table, and one of the chairs is yours. Bring a dish if you like, or just bring a neighbor.

      Tell us how many are coming so that we cook enough.

reminders:
  - file: /films/consider-the-lilies.mp4
    title: How They Grow
    label: Matthew 6:28
    poster: lily
    subtitles: /films/consider-the-lilies.vtt
    caption: |
      It is Wednesday, and the list is longer than it was on Monday. Stop for ten seconds. The God who grows the lilies is growing you.

      #Abide #SCBCNY

  - file: /pictures/scbcny-quote.jpg
    title: Continue in My Love
    description: 'Stained-glass grapes. “So have I loved you: continue ye in my love.” John 15:9.'
    caption: |
      You are not working your way into his love. You woke up in it. One chair, one quiet moment: just stay.

      #John15 #SCBCNY
