<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gemwright-level">
    <comment>Gemwright level</comment>
    <sub-class-of type="application/json"/>
    <icon name="gemwright"/>
    <glob pattern="*.level.json" weight="60"/>
  </mime-type>
</mime-info>
