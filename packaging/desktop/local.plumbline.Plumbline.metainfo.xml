<?xml version="1.0" encoding="UTF-8"?>
<!-- The project owns no domain, so its id is under a reserved one, and it names no homepage. -->
<component type="desktop-application">
  <id>local.plumbline.Plumbline</id>
  <!-- Of this file alone. AppStream takes only a permissive one. -->
  <metadata_license>FSFAP</metadata_license>
  <name>Plumbline</name>
  <summary>Catches silently wrong data, and sees its fix through</summary>
  <summary xml:lang="de">Findet unbemerkt falsche Daten und begleitet ihre Korrektur</summary>
  <description>
    <p>
      Plumbline watches a dbt project or a database, and opens one incident for one cause. It tests causes
      against the data, names what the wrong number reaches, and drafts the fix.
    </p>
    <p>
      Once a named person has signed the fix, it reruns the job, measures the rows again, and seals a receipt
      that can be checked offline.
    </p>
    <p>
      It also says what a pull request would break, writes schema migrations with their rollback, and proves
      that a workload's data is the same after a move. It attributes a warehouse's cost, answers from governed
      metrics, and follows personal data and the features of ML models.
    </p>
  </description>
  <launchable type="desktop-id">plumbline.desktop</launchable>
  <provides>
    <binary>plumbline</binary>
    <mediatype>application/x-plumbline-export</mediatype>
    <mediatype>application/x-plumbline-receipt+json</mediatype>
    <mediatype>x-scheme-handler/plumbline</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
