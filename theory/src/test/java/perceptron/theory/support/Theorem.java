package perceptron.theory.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a property as a theorem, which is then listed with its cases when it has run. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Theorem {
  /** The statement, in a line. */
  String value();

  /** Who proved it. */
  String by();
}
