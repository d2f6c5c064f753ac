<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>planwalk</groupId>
    <artifactId>planwalk</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>lessons</artifactId>
  <description>Teaching material: lessons, their grading, and example queries.</description>

  <dependencies>
    <dependency>
      <groupId>planwalk</groupId>
      <artifactId>planner-core</artifactId>
    </dependency>
    <dependency>
      <groupId>planwalk</groupId>
      <artifactId>sample-datasets</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
    </dependency>
  </dependencies>
</project>
