# This file makes the site yours. Fill in what you have, save it, and run `npm start`.
# Put the pictures and videos that you name into this folder, beside this file.
#
# Type after the colon. A line that starts with # is a note, and does nothing.
# A text of several lines goes on below its name, indented further.
# For a further entry in a list, copy one from its dash on.
# Whatever you leave empty keeps the site's own value, unless its note says otherwise.

name:
email:
# With the country code, like +1 303 555 0177. WhatsApp uses the same number, unless you give another.
phone:
whatsapp:

# Your hours and calls go by this zone, like America/Denver. Left empty, it is Helsinki's.
time zone:

# The links to your profiles. With none, the footer shows none.
social:
  - link:

# A picture in this folder, like Logo.png. A wide one stands in for the name.
logo:

# Like #1f6f5c. If text would be hard to read, you are told the nearest colour that works.
colors:
  # Behind the header, the footer and the top of each page.
  dark:
  # Buttons and coloured words on the dark.
  highlight:
  # Small headings and icons on light pages.
  accent:

# These two show in the footer and on the privacy page.
# For a page of terms, write them in a file called terms.md, in this folder.
legal name:
address:

# Whole US dollars a month, like $1,200. Checkout charges it after `npx clerestory deploy`.
price:
plan name:
# What the plan includes, with a dash before each line. The first six show on its card.
plan includes:
# How many days a free sample takes.
delivery days:

# The site states each of these as a fact. Make it true of you, or delete its figure.
# A blank claim is not shown, and the page closes up around it.
claims:
  # What you have done
  churches served: 200+
  satisfaction: 98%
  hours saved: 25+
  engagement: 500%
  followers per month: 15k+
  growth visitors: 3x
  growth engagement: 150%
  found church online: 85%
  uptime: 99.9%
  software value: $50K+
  # What you promise
  spots left: 3
  response hours: 24
  sermon videos per month: 4-6
  clips per month: 12-16
  subtitle languages: 18
  pieces per sermon: 20+
  short videos per sermon: 8-10
  posts per sermon: 5-7
  process steps: 4
  workforce goal: 1000+

# The people on the Team page. A photo may come straight from a phone. With nobody, no cards show.
team:
  - name:
    role:
    location:
    photo:
    description:
    mission:
    # With commas between.
    specialties:

# What churches have really said, with their permission. The photo is optional.
# They show on Home, on Pricing, and on the pages that you make for prospects.
testimonials:
  - quote:
    name:
    church:
    photo:

# Churches ask these before they pay. A question shows on Pricing once it has an answer.
questions:
  - question: How soon do we get each week's work?
    answer:
  - question: What if we want something changed?
    answer:
  - question: Can we get a refund?
    answer:
  - question: Who owns the finished work?
    answer:

# After "file:" goes a video in this folder, or a link to YouTube, Vimeo, Bunny Stream or Instagram.
# Until you name your own, Home and Portfolio show sample films.
# "poster" is a picture of your own, and "subtitles" is an .srt or .vtt file.
home videos:
  - file:
    title:
    label:
    poster:
    subtitles:

portfolio:
  - title:
    description:
    videos:
      - file:
        title:
        label:
        description:

# Write no to take down the three sample showcases: /ascent-church, /campion-church and /scbcny.
sample pages:

# The jobs on the Careers page. With none, it invites people to introduce themselves.
positions:
  - title:
    description:
    # full-time or part-time
    type:
    # Google lists a remote job only in the countries that you name, with commas between.
    countries:
    # With a dash before each line.
    requirements:
    # Like 2027-01-15. Left empty, it is the day on which you last saved this file.
    posted:

# Pricing offers five add-ons: a website, a brand, motion graphics, a livestream and SEO.
# To offer your own instead, take the # off the lines below. To offer none, take it off the first.
# add-ons:
#   - title:
#     price:
#     description:

# If you had a site before, lead its addresses to the new pages: from /about-us to /team.
old addresses:
  - from:
    to:
