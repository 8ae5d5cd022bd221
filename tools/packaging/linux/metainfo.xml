<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.mikla.app</id>
  <name>Mikla</name>
  <summary>Three puzzle games of numbers and words</summary>
  <summary xml:lang="lv">Trīs skaitļu un vārdu prāta spēles</summary>
  <developer_name>The Mikla authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Mikla has three games for a few minutes a day. They work offline, with no ads and no tracking.
    </p>
    <ul>
      <li>Numble: guess the daily equation in six tries</li>
      <li>Number Bubble: pop the numbers in order against the clock, past the bombs</li>
      <li>Lingo: find Latvian words, alone or one against one</li>
    </ul>
  </description>
  <launchable type="desktop-id">Mikla.desktop</launchable>
  <provides>
    <binary>mikla</binary>
    <mediatype>x-scheme-handler/mikla</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-29"/>
  </releases>
</component>
