#import <Foundation/Foundation.h>

static NSString *const kSignature = @"signature";

@interface Logbook : NSObject
@end

@implementation Logbook

- (NSString *)signature {
  return [NSUserDefaults.standardUserDefaults stringForKey:kSignature] ?: @"Fair winds";
}

- (NSArray *)crew {
  return [NSUserDefaults.standardUserDefaults arrayForKey:@"crew"];
}

- (NSDate *)reminderTime {
  return [NSUserDefaults.standardUserDefaults objectForKey:@"reminder_time"] ?: [self sunset];
}

- (NSDate *)sunset {
  return [NSCalendar.currentCalendar dateBySettingHour:18 minute:30 second:0 ofDate:NSDate.date options:0];
}

@end
