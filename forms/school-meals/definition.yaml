$formspec: "1.0"
url: urn:ombuds:form:school-meals
version: "1.0.0"
status: active
name: school-meals
title: Free and reduced-price school meals
description: >-
  Gather what your school district's meal application asks for, and see an estimate of whether your
  children qualify.

formPresentation:
  pageMode: wizard

x-ombuds:
  include: [parts/*.yaml]
  edition: "2026-27"
  disclaimer: >-
    This is an independent worksheet. It is not from your school or the USDA, and it sends nothing.
    The result is an estimate: your school district decides.
