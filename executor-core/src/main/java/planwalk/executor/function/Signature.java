package planwalk.executor.function;

import java.util.List;
import planwalk.executor.type.Type;

/** One form of a function. Each argument must be cast to its parameter's type, if it differs. */
public record Signature(Function function, List<Type> parameters, Type result) {}
