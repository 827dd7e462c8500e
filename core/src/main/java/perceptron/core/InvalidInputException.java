package perceptron.core;

/**
 * Signals invalid data, an invalid option or an invalid file. The message is suitable for end
 * users.
 */
public final class InvalidInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public InvalidInputException(String message) {
    super(message);
  }

  public InvalidInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
