"""The 14 tools of Formspec Assist 1.0.0-draft.3, laid over the review queue.

They read and write the pending view, and name rows by index. A locked field is not relevant, and
one that only the applicant may answer is read-only.
"""

from app.tools.assist.helping import HELP
from app.tools.assist.navigating import DESCRIBE_FORM, NEXT_INCOMPLETE, PAGES, PROGRESS
from app.tools.assist.profiles import PROFILE_TOOLS, PROFILE_TOOLS_WHEN_USEFUL
from app.tools.assist.reading import DESCRIBE_FIELD, LIST, VALIDATE_FIELD, VALIDATE_FORM
from app.tools.assist.writing import BULK_SET, SET

GUIDED_ASSIST_TOOLS = (HELP, *PROFILE_TOOLS_WHEN_USEFUL)
DEFAULT_ASSIST_TOOLS = (
    DESCRIBE_FORM,
    LIST,
    DESCRIBE_FIELD,
    HELP,
    PROGRESS,
    BULK_SET,
    VALIDATE_FORM,
    NEXT_INCOMPLETE,
    *PROFILE_TOOLS,
)
ALL_ASSIST_TOOLS = (*DEFAULT_ASSIST_TOOLS, SET, VALIDATE_FIELD, PAGES)
