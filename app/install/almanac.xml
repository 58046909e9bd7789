<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-almanac-project">
    <comment>Almanac project</comment>
    <comment xml:lang="zh_CN">Almanac 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="almanac"/>
    <glob pattern="*.almanac"/>
  </mime-type>
</mime-info>
