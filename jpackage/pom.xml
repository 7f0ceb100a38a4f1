<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gemwright</groupId>
    <artifactId>gemwright-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gemwright-installer</artifactId>
  <name>Gemwright installer</name>
  <description>Builds the runtime, the app image and the platform's installer</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <installer.imageOnly>false</installer.imageOnly>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gemwright</groupId>
      <artifactId>gemwright-editor</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>installer</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.gemwright.installer.InstallerMain</argument>
                    <argument>${project.basedir}/..</argument>
                    <argument>${project.version}</argument>
                    <argument>${installer.imageOnly}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
