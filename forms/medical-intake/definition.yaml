$formspec: "1.0"
url: urn:ombuds:form:medical-intake
version: "1.0.0"
status: active
name: medical-intake
title: New patient form
description: >-
  Write down your health history, medicines and allergies before your first visit to a clinic.

formPresentation:
  pageMode: wizard

x-ombuds:
  include: [parts/*.yaml]
  disclaimer: >-
    This is an independent worksheet, not medical advice. It is not sent to a clinic and nobody is
    watching it live. In an emergency, call 911.
