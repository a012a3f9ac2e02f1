$formspec: "1.0"
url: urn:ombuds:form:i-765
version: 1.0.0
status: active
name: i-765
title: Work permit application (Form I-765)
description: >-
  Ask for a first U.S. work permit, renew one or replace one. This worksheet helps you find your
  category, check your dates and fee, and prepare the form for you to sign and send.

formPresentation:
  pageMode: wizard

instances:
  filing:
    description: Whether a caseworker's suggestion was accepted, and the language of the page.
    data: {helped: false, language: en}

x-ombuds:
  include: ["parts/*.yaml"]
  agency: USCIS
  edition: 08/21/25
  disclaimer: >-
    This is an independent worksheet. It is not from USCIS or any government agency, it is not legal
    advice, and it files nothing. You sign the official form in ink and send it yourself.
