<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.farlook.Farlook</id>
  <name>Farlook</name>
  <summary>NetHack spoiler reference that computes its answers</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Farlook looks up NetHack's terrain, items, monsters and time effects, runs the game's mechanics to answer what-if
      questions with exact odds, and exports wiki tables in which every number is cited.
    </p>
  </description>
  <launchable type="desktop-id">org.farlook.Farlook.desktop</launchable>
  <provides>
    <binary>farlook</binary>
    <binary>farlook-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
