$formspec: "1.0"
url: urn:ombuds:form:FORM_ID
version: 1.0.0
status: draft
title: "FORM_TITLE"
description: Say in one sentence who this form is for.

x-ombuds:
  # Merged in the order of their names. Add a file to add a section.
  include: ["parts/*.yaml"]
