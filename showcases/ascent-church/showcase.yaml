# A sample, shown at /ascent-church. Its films and pictures are the site's own, in public/.
# docs/owner/church-page.md explains every setting.

church: Ascent Church
window: mountain sapphire
shared folder:
downloads open folder: yes

sermon:
  file: /films/the-lord-is-thy-keeper.mp4
  title: Where Does Help Come From?
  label: Sample sermon, Psalm 121
  poster: mountain sapphire
  subtitles: /films/the-lord-is-thy-keeper.vtt
  thumbnails:
    - file: /pictures/ascent-thumbnail-help.jpg
      title: The question
      description: 'Stained-glass mountains. Psalm 121: Where does help come from?'
    - file: /pictures/ascent-thumbnail-awake.jpg
      title: The promise
      description: 'A stained-glass star over a town. Psalm 121: God is still awake.'
  youtube title: Where Does Help Come From? Psalm 121 for Uphill Weeks | Ascent Church
  youtube description: |
    When everything ahead of you is uphill, where do you look? Psalm 121 was a road song for tired travelers, and it still knows the way.

    In this message
    1. Look past the hills (Psalm 121:1-2)
    2. Let someone else sing for you (Psalm 121:3)
    3. Kept in the storm (Mark 4:39)
    4. Light for one step (Psalm 119:105)

    Try it this week
    Each time you leave the house, put your hand on the door and say, “My help comes from the Lord.”

    New here? We would love to meet you on Sunday.

    #AscentChurch #Psalm121
  social caption: |
    Awake at three in the morning again? God is up anyway. Sunday’s message from Psalm 121 is for everyone whose week is all uphill.

    #AscentChurch #Psalm121

shorts:
  - file: /films/lift-your-eyes.mp4
    title: Lift Your Eyes
    label: Psalm 121:2
    poster: mountain
    subtitles: /films/lift-your-eyes.vtt
    caption: |
      The thing that frightens you is large. The One who made the ground it stands on is larger. Keep looking up.

      #Psalm121 #AscentChurch

  - file: /films/peace-be-still.mp4
    title: Kept in the Storm
    label: Mark 4:39
    poster: boat sapphire
    subtitles: /films/peace-be-still.vtt
    caption: |
      They had Jesus in the boat, and the storm still came. It just did not get the last word. Send this to a friend in rough water.

      #PeaceBeStill #AscentChurch

  - file: /films/a-lamp-to-my-feet.mp4
    title: Light for One Step
    label: Psalm 119:105
    poster: lamp
    subtitles: /films/a-lamp-to-my-feet.vtt
    caption: |
      A clay lamp lit about one step, and that was enough to get home. What is the one step you can see today?

      #NextStep #AscentChurch

announcements:
  - file: /pictures/ascent-sunday-invitation.jpg
    title: Sunday Invitation
    description: 'A stained-glass sunrise. Come as you are this Sunday: Songs for the Climb, a series in the Psalms.'
    caption: |
      You do not have to reach the top before you come to church. Join us this Sunday for Songs for the Climb, a series in the Psalms.

      First time? Message us and we will meet you at the door.

  - file: /pictures/ascent-small-groups.jpg
    title: Small Groups
    description: 'A stained-glass tree. Don’t climb alone: find a small group near you.'
    caption: |
      Some weeks you carry the song, and some weeks someone carries it for you. A small group is a living room, an open Bible and people who notice when you are missing.

      Message us to find one near you.

reminders:
  - file: /pictures/ascent-quote.jpg
    title: He Will Not Slumber
    description: A stained-glass lamp. “He that keepeth thee will not slumber.” Psalm 121:3.
    caption: |
      A word for tonight: you can hand over the watch. Name the thing that keeps you awake, give it to the One who never sleeps, and turn out the light.

      See you on Sunday.

      #Psalm121 #AscentChurch
