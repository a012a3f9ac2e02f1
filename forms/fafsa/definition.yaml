$formspec: "1.0"
url: urn:ombuds:form:fafsa
version: "1.0.0"
status: active
name: fafsa
title: College financial aid (FAFSA 2026-27)
description: >-
  Get ready for the FAFSA: find out whether you are a dependent student, who must sign, and which
  questions you can skip.

formPresentation:
  pageMode: wizard

instances:
  filing: {description: Whether a caseworker's suggestion was accepted., data: {helped: false}}

x-ombuds:
  include: [parts/*.yaml]
  agency: Federal Student Aid
  edition: "2026-27"
  disclaimer: >-
    This is an independent worksheet. It is not from the Department of Education, it files nothing
    and it does not estimate aid. The real FAFSA is free at fafsa.gov.
