// Exits with 0 if the machine gets it right.
__attribute__((noinline)) float mean(const short *values, int count) {
  long long sum = 0;
  for (int at = 0; at < count; at++) sum += values[at];
  return (float)(int)(sum % 1000003) / count;
}

short readings[] = {120, -45, 300, 25};

int main(void) { return mean(readings, 4) == 100.0f ? 0 : 1; }
