#import <Preferences/PSListController.h>

@interface TBSourceController : PSListController
@end

@implementation TBSourceController

- (NSArray *)specifiers {
  if (!_specifiers) {
    _specifiers = [self loadSpecifiersFromPlistName:@"Station" target:self];
  }
  return _specifiers;
}

@end
