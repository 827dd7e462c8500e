<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>perceptron</groupId>
    <artifactId>perceptron-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>perceptron-theory</artifactId>
  <description>Margins, bounds, separability certificates and generated data. Its tests are the theorems.</description>

  <dependencies>
    <dependency>
      <groupId>perceptron</groupId>
      <artifactId>perceptron-core</artifactId>
    </dependency>
    <dependency>
      <groupId>perceptron</groupId>
      <artifactId>perceptron-dual</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-numbers-fraction</artifactId>
      <version>1.2</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Shows that the theory suite can fail: PIT plants faults, and the suite must catch them. -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <crossModule>true</crossModule>
              <targetClasses>
                <class>perceptron.core.Ties</class>
                <class>perceptron.core.internal.TrainingLoop</class>
                <class>perceptron.core.internal.Schedule*</class>
                <class>perceptron.core.internal.*Engine</class>
                <class>perceptron.dual.internal.DualEngine</class>
                <class>perceptron.theory.Checker</class>
                <class>perceptron.theory.internal.Points*</class>
              </targetClasses>
              <targetTests>
                <class>perceptron.theory.*TheoremTest</class>
                <class>perceptron.theory.CheckerTest</class>
                <class>perceptron.theory.CertifierTest</class>
              </targetTests>
              <excludedTestClasses>
                <!-- Slow, and it trains nothing. -->
                <class>perceptron.theory.CountingTheoremTest</class>
              </excludedTestClasses>
              <jvmArgs>
                <arg>-Dtest.noShrinking=true</arg>
                <arg>-Djqwik.database=</arg>
              </jvmArgs>
              <threads>2</threads>
              <mutationThreshold>90</mutationThreshold>
              <outputFormats>HTML,CSV</outputFormats>
            </configuration>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
