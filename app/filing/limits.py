"""How much one filing may hold, and how long things wait. Times are in milliseconds."""

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR

MAX_VALUE_LENGTH = 10_000
MAX_NOTE_LENGTH = 2_000
MAX_ROWS = 200
MAX_OPEN_PROPOSALS = 1_000
MAX_COMMENTS = 1_000
MAX_EVENTS = 200_000
MAX_EVENTS_TO_FINISH = 1_000

AGENT_PROPOSAL_LIFE = DAY
CASEWORKER_PROPOSAL_LIFE = 30 * DAY
REQUEST_LIFE = 10 * MINUTE
UNUSED_CERTIFICATION_LIFE = DAY
# Coming back only to read counts as activity, but is not worth an event more often than this.
VISIT_INTERVAL = HOUR
